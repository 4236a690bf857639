"""Runs solution.py once, as if in a process of its own."""
import atexit
import os
import runpy
import sys
import traceback

FILE = "solution.py"
STREAMS = [os.dup(1), os.dup(2)]


def syntax_error() -> str:
    try:
        with open(FILE, encoding="utf-8") as file:
            compile(file.read(), FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def run(text: str) -> int:
    with open("/tmp/stdin", "w", encoding="utf-8") as file:
        file.write(text)
    # The last run may have closed or replaced any of the three.
    opened = os.open("/tmp/stdin", os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    for number, kept in enumerate(STREAMS, 1):
        os.dup2(kept, number)
    if os.path.realpath("/dev/stdin") != "/tmp/stdin":
        os.remove("/dev/stdin")
        os.symlink("/tmp/stdin", "/dev/stdin")
    streams = [open(number, "rww"[number], encoding="utf-8", closefd=False) for number in range(3)]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    sys.setrecursionlimit(1000)

    status = 0
    try:
        runpy.run_path(FILE, run_name="__main__")
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != FILE:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, file=streams[2])
        status = 1
    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams[1:]]:
        if not getattr(stream, "closed", False):
            stream.flush()
    return status
