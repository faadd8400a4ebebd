"""Processes that work for this one, and end when it does, however it goes."""

import os
import signal
import sys
import threading
import time

_PARENT = "CUTCARD_PARENT"
_LOOK_SECONDS = 0.2


def child_command(module: str) -> list[str]:
    """Runs that module's `serve`, which begins with `follow_parent`."""
    return [sys.executable, "-P", "-c", f"from {module} import serve; serve()"]


def child_environment() -> dict[str, str]:
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), _PARENT: str(os.getpid())}


def follow_parent() -> None:
    """From now on, even a long job stops when the parent has gone.

    The end of standard input would show that too. But on Windows, importing NumPy can hang for
    ever while another thread is reading it (NumPy's issue 24290).
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends this.
    threading.Thread(target=_end_after, args=(int(os.environ[_PARENT]),), daemon=True).start()


def _end_after(parent: int) -> None:
    try:
        if sys.platform == "win32":
            import _winapi

            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(process, _winapi.INFINITE)
        else:
            while os.getppid() == parent:
                time.sleep(_LOOK_SECONDS)
    finally:
        os._exit(0)
