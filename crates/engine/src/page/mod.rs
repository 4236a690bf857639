//! What the page in `web/` gets from the engine. Its TypeScript types are generated from these.

pub mod by_hand;
mod check_view;
pub mod code;
mod in_both;
pub mod lesson;
pub mod session;
pub mod views;

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use ts_rs::{Config, TS, TypeVisitor};

    use super::{by_hand, code, lesson, session, views};

    /// Each type's declaration, by its name.
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new();
            if T::output_path().is_some()
                && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
            {
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_page_s_types_are_current() {
        let mut all = Declarations(BTreeMap::new());
        all.visit::<views::CellView>();
        all.visit::<views::Position>();
        all.visit::<views::Read>();
        all.visit::<lesson::Lesson>();
        all.visit::<lesson::Counts>();
        all.visit::<session::StepView>();
        all.visit::<code::Opened>();
        all.visit::<by_hand::HandView>();
        all.visit::<by_hand::Batch>();
        all.visit::<by_hand::PastedGame>();
        all.visit::<crate::check::protocol::Reply>();
        all.visit::<crate::report::Lang>();
        let command = "YUT_BLESS=1 cargo test -p dice-yut-engine --lib the_page_s_types";
        let text = format!("// Generated from the Rust types: {command}\n")
            + &crate::report::join(all.0.values().map(|it| format!("\nexport {it}\n")), "");
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/types.ts");
        if std::env::var_os("YUT_BLESS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == text, "run: {command}");
    }
}
