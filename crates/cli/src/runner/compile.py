"""Compiles solution.py to solution.code, so that no game pays for compiling it.

The argument, if there is one, names a file whose `compile_script` is used in place of this one's.
"""
import marshal
import sys

FILE = "./solution.py"


def compile_script(source, file):
    return compile(source, file, "exec")


# A syntax error is shown without a traceback, which would only point into our own files.
sys.tracebacklimit = 0
# A chain of `elif`s is a tree with a level for each one, and is walked by recursion.
sys.setrecursionlimit(20_000)

if len(sys.argv) > 1:
    with open(sys.argv[1], encoding="utf-8") as support:
        exec(support.read())
with open(FILE, encoding="utf-8") as script:
    code = compile_script(script.read(), FILE)
with open("solution.code", "wb") as output:
    marshal.dump(code, output)
