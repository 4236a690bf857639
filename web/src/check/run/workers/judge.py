"""Runs a solution once, as if in a process of its own."""
import atexit
import contextlib
import functools
import gc
import io
import linecache
import os
import sys
import traceback
import types

FILE = "solution.py"
STREAMS = [os.dup(1), os.dup(2)]


@functools.cache
def compiled(source: str, support: str) -> types.CodeType:
    """`support` is empty, or the engine's file that compiles a script as the judge's Python would."""
    if not support:
        return compile(source, FILE, "exec")
    names = {}
    exec(support, names)
    return names["compile_script"](source, FILE)


def syntax_error(source: str, support: str) -> str:
    # Python quotes the faulty line from the file, which may still hold an earlier source.
    write(FILE, source)
    try:
        compiled(source, support)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


def write(path: str, text: str) -> None:
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def open_streams(text: str) -> list:
    write("/tmp/stdin", text)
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
    # Buffered as files are. The browser calls them terminals, which would be flushed at each line.
    streams = [open(number, "rww"[number], 8192, "utf-8", closefd=False) for number in range(3)]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    return streams


def flush(streams: list) -> None:
    for stream in streams:
        # The program may have closed it, or taken it apart.
        with contextlib.suppress(ValueError, OSError, AttributeError):
            stream.flush()


def run(source: str, support: str, text: str, input_file: str) -> int:
    write(FILE, source)
    linecache.clearcache()
    if input_file:
        write(input_file, text)
    streams = open_streams(text)
    sys.setrecursionlimit(1000)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    modules_before = set(sys.modules)

    status, said = 0, ""
    try:
        exec(compiled(source, support), vars(main))
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != FILE:
            frames = frames.tb_next
        status, said = 1, "".join(traceback.format_exception(type(error), error, frames))
    atexit._run_exitfuncs()
    flush([sys.stdout, sys.stderr, *streams[1:]])
    # As at an interpreter's exit, files that the program opened for itself are flushed and closed.
    flush([value for value in vars(main).values() if isinstance(value, io.IOBase)])
    sys.stdin = sys.stdout = sys.stderr = sys.__stdin__ = sys.__stdout__ = sys.__stderr__ = None
    streams.clear()
    vars(main).clear()
    # A module may keep state, as `fileinput` keeps its open input, so the next run imports it afresh.
    for name in set(sys.modules) - modules_before:
        del sys.modules[name]
    gc.collect()
    os.write(STREAMS[1], said.encode("utf-8", "replace"))
    if input_file:
        with contextlib.suppress(OSError):
            os.remove(input_file)
    return status


# What is here now outlives every run, so collecting a run's garbage need not look at it.
gc.freeze()
