"""Compiles a script so that a newer Python treats it as the judge's Python 3.13 would.

The command runs this file on Python 3.14 and later. It sets `file` to the script's path, and takes
the result from `code`.
"""
import ast

# Evaluates one annotation. The check knows this failure by the words "before 3.14".
EVALUATION = """
try:
    ()
except Exception:
    print("Python before 3.14 evaluates this annotation at once.", file=__import__("sys").stderr)
    raise
"""


def evaluation_of(annotation: ast.expr) -> ast.stmt:
    statement = ast.parse(EVALUATION).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, annotation)
    # The annotation goes in the empty tuple, since one such as `*Shape` cannot stand alone.
    statement.body[0].value.elts.append(annotation)
    return statement


class EvaluateAnnotations(ast.NodeTransformer):
    """Adds statements that evaluate each annotation. Python 3.14 waits until one is asked for."""

    def __init__(self, is_in_function: bool) -> None:
        self.is_in_function = is_in_function

    def visit_FunctionDef(self, function: ast.FunctionDef) -> list:
        EvaluateAnnotations(is_in_function=True).generic_visit(function)
        # The `T` of `def f[T](x: T)` has no meaning outside the function.
        if function.type_params:
            return [function]
        annotations = [node.annotation for node in ast.walk(function.args) if isinstance(node, ast.arg)]
        annotations.append(function.returns)
        return [evaluation_of(annotation) for annotation in annotations if annotation] + [function]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, definition: ast.ClassDef) -> ast.AST:
        return EvaluateAnnotations(is_in_function=False).generic_visit(definition)

    def visit_AnnAssign(self, assignment: ast.AnnAssign) -> list:
        # No Python evaluates the annotation of a local variable.
        if self.is_in_function:
            return [assignment]
        return [assignment, evaluation_of(assignment.annotation)]


def postpones_annotations(script: ast.Module) -> bool:
    """Whether the script has `from __future__ import annotations`."""
    for statement in script.body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            if any(alias.name == "annotations" for alias in statement.names):
                return True
    return False


with open(file, encoding="utf-8") as source:
    script = ast.parse(source.read(), file, feature_version=(3, 13))
if not postpones_annotations(script):
    EvaluateAnnotations(is_in_function=False).visit(script)
code = compile(script, file, "exec")
