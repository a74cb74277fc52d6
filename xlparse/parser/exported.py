"""A network exported to ONNX, which starts and runs faster than it does in PyTorch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from xlparse.errors import InputError

STEPS = ("read", "attach", "label")


class Graphs:
    def __init__(self, folder: Path, threads: int | None) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or 0
        options.enable_mem_pattern = False  # no two batches have one shape
        options.log_severity_level = 4
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self.sessions = {}
        for step in STEPS:
            try:
                session = onnxruntime.InferenceSession(
                    folder / f"{step}.onnx", options, ["CPUExecutionProvider"]
                )
            except Exception:  # its errors have no other common base
                raise InputError(f"{folder}: {step}.onnx is missing or damaged") from None
            self.sessions[step] = session, [value.name for value in session.get_inputs()]

    def run(self, step: str, **inputs: NDArray[Any]) -> Sequence[NDArray[Any]]:
        session, names = self.sessions[step]
        return list(session.run(None, {name: inputs[name] for name in names}))
