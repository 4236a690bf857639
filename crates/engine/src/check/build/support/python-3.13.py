"""Compiles a script so that any Python treats it as the judge's Python 3.13 would.

The command and the page both run this file, and then call `compile_script`.
"""
import ast
import sys

# The modules that some Python from 3.7 on has, and that 3.13 lacks. An editor may import one unasked.
REMOVED_MODULES = """
    aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils dummy_threading formatter
    imghdr imp lib2to3 macpath mailcap msilib nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd
    sunau symbol telnetlib uu xdrlib
""".split()

# Fails as the import of such a module does. The check knows this failure by the words "in Python 3.13".
FAILED_IMPORT = """
raise ModuleNotFoundError("No module named '{}' in Python 3.13")
"""

# Evaluates one annotation. The check knows this failure by the words "before 3.14".
EVALUATION = """
try:
    ()
except:
    __import__("sys").stderr.write("Python before 3.14 evaluates this annotation at once.\\n")
    raise
"""


def statement_at(place: ast.AST, text: str) -> ast.stmt:
    """Parses `text` as a statement that stands on the line of `place`."""
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement


class RefuseRemovedModules(ast.NodeTransformer):
    """Makes the script's own imports of them fail. An older standard library still needs some."""

    def visit_Import(self, statement: ast.Import) -> ast.stmt:
        return self.checked(statement, [alias.name for alias in statement.names])

    def visit_ImportFrom(self, statement: ast.ImportFrom) -> ast.stmt:
        is_relative = statement.level > 0
        return statement if is_relative else self.checked(statement, [statement.module])

    def checked(self, statement: ast.stmt, modules: list) -> ast.stmt:
        for module in modules:
            package = module.split(".")[0]
            if package in REMOVED_MODULES:
                return statement_at(statement, FAILED_IMPORT.format(package))
        return statement


def evaluation_of(annotation: ast.expr) -> ast.stmt:
    statement = statement_at(annotation, EVALUATION)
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
        # The value is assigned first, so the annotation can name it.
        return [assignment, evaluation_of(assignment.annotation)]


def postpones_annotations(script: ast.Module) -> bool:
    """Whether the script has `from __future__ import annotations`."""
    for statement in script.body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            if any(alias.name == "annotations" for alias in statement.names):
                return True
    return False


def compile_script(source: str, file: str):
    if sys.version_info >= (3, 14):
        script = ast.parse(source, file, feature_version=(3, 13))
        if not postpones_annotations(script):
            EvaluateAnnotations(is_in_function=False).visit(script)
    else:
        script = RefuseRemovedModules().visit(ast.parse(source, file))
    return compile(script, file, "exec")
