"""The sentence encoder: the lower layers of MiniLM, run with ONNX Runtime."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from explain_news.atomic import replacing
from explain_news.download import DownloadError, OnProgress, download
from explain_news.folders import cache_folder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# The upper three layers hear a sentence's topic more than its tone, and double the time.
LAYERS = 3
NAME = f"{REPOSITORY}, layers 1-{LAYERS}"
WIDTH = 384

_MODEL = "onnx/model_quantized.onnx", "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
_TOKENIZER = "tokenizer.json", "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
_INPUTS = ["input_ids", "attention_mask", "token_type_ids"]

Vectors = NDArray[np.float32]


class Encoder:
    """Turns sentences into vectors. Raises `DownloadError` if its files are absent and can't be fetched."""

    def __init__(self, threads: int | None = None, on_download: OnProgress | None = None) -> None:
        folder = cache_folder() / "encoder"
        model, tokenizer = folder / f"minilm-{LAYERS}-layers.onnx", folder / "tokenizer.json"
        _fetch(*_TOKENIZER, tokenizer, None)
        try:
            self._open(model, tokenizer)
        except Exception:  # ONNX Runtime's errors for an absent or damaged file share no other base.
            _install(model, on_download)
            self._open(model, tokenizer)
        threads = threads or min(os.cpu_count() or 1, 4)
        self._pool = ThreadPoolExecutor(threads, "encoder") if threads > 1 else None

    def _open(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        settings = Tokenizer.from_file(str(tokenizer))
        settings.padding = None
        self._tokenizer = settings.compile()

    def start(self, sentences: Sequence[str]) -> Callable[[], Vectors]:
        """Begin encoding. The function returned waits for the vectors, a row for each sentence."""
        vectors = (self._pool.map if self._pool else map)(self._encode_one, sentences)
        return lambda: np.array(list(vectors), np.float32).reshape(-1, WIDTH)

    def _encode_one(self, sentence: str) -> Vectors:
        # The model scales its integers by batch, so a batch would let one sentence change another's vector.
        ids = np.array([self._tokenizer.encode(sentence).ids], np.int64)
        inputs = dict(zip(_INPUTS, (ids, np.ones_like(ids), np.zeros_like(ids)), strict=True))
        vector: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return vector


def _fetch(file: str, sha256: str, path: Path, on_progress: OnProgress | None) -> None:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    download(f"{hub}/{REPOSITORY}/resolve/main/{file}", path, sha256, on_progress)


def _install(model: Path, on_progress: OnProgress | None) -> None:
    """Download the whole model and keep the layers that we run."""
    from tempfile import TemporaryDirectory

    try:
        with TemporaryDirectory() as folder, replacing(model) as scratch:
            whole = Path(folder, "whole.onnx")
            _fetch(*_MODEL, whole, on_progress)
            import onnx

            output = f"/encoder/layer.{LAYERS - 1}/output/LayerNorm/Add_1_output_0"
            graph = onnx.shape_inference.infer_shapes(onnx.load(whole))
            lower = onnx.utils.Extractor(graph).extract_model(_INPUTS, [output])
            scratch.write_bytes(lower.SerializeToString())
    except OSError as error:
        raise DownloadError(f"Could not save {model}: {error.strerror or error}.") from error
