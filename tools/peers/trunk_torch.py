#!/usr/bin/env python3
"""The trunk in PyTorch: the speed peer, and a second opinion on its states.

  trunk_torch.py save DIR                   writes the random models of DIR/job.json, and their states, under DIR
  trunk_torch.py forward DIR THREADS WAY    milliseconds for the states of the rows in DIR/job.json

The way `transformers` is that library's Qwen3, which has Shohin's layout. `onednn` is the same with each linear map
on oneDNN and its weights packed beforehand, which on an AMD processor is much faster than PyTorch's default, MKL.
Prints one JSON object.
"""

import json
import re
import sys
from functools import partial
from pathlib import Path

import torch
from common import fastest
from safetensors.torch import save_file
from torch import nn
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM

STATE_BLOCKS = 20
SHOHIN_NAMES = [
    (r"^model\.|_proj", ""),
    ("embed_tokens", "tok"),
    ("lm_head", "head"),
    ("layers", "blocks"),
    ("self_attn", "attn"),
    (r"input_layernorm\.weight", "n1.w"),
    (r"post_attention_layernorm\.weight", "n2.w"),
    (r"([qk])_norm\.weight", r"\1n.w"),
    (r"^norm\.weight", "norm.w"),
]


def without_later_blocks(model):
    model.layers, model.norm = model.layers[:STATE_BLOCKS], nn.Identity()
    return model.eval()


def shohin_name(name):
    for pattern, replacement in SHOHIN_NAMES:
        name = re.sub(pattern, replacement, name)
    return name


def save(folder, job):
    counts = {}
    for name, case in job["models"].items():
        torch.manual_seed(0)
        model = AutoModelForCausalLM.from_config(AutoConfig.for_model(**case["config"]))
        for tensor in model.parameters():
            # Gains differ from one, and scores are large enough for attention to matter.
            tensor.uniform_(0.5, 1.5) if tensor.dim() == 1 else tensor.normal_(0, tensor.shape[1] ** -0.5)
        model, own = model.to(getattr(torch, case["dtype"])), folder / name
        saved = model.model if case.get("bare") else model
        saved.save_pretrained(own, max_shard_size=case.get("shard", "5GB"))
        counts[name] = saved.num_parameters()

        loaded = without_later_blocks(AutoModel.from_pretrained(own, dtype=torch.float32))
        states = {str(index): loaded(torch.tensor([row])).last_hidden_state[0] for index, row in enumerate(job["rows"])}
        save_file({**states, "embeddings": loaded.embed_tokens.weight}, folder / f"{name}.safetensors")
        if case.get("shohin"):
            tensors = {shohin_name(key): tensor.clone() for key, tensor in model.state_dict().items()}
            save_file(tensors, own / "model.safetensors")
            (own / "config.json").unlink()
    return counts


def forward(folder, job, threads, way):
    torch.set_num_threads(int(threads))
    model, rows = without_later_blocks(AutoModel.from_pretrained(folder)), torch.tensor(job["rows"])
    if way == "onednn":
        for layer in (layer for layer in model.modules() if isinstance(layer, nn.Linear)):
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight, rows.numel())
            layer.forward = lambda x, packed=packed: torch.ops.mkldnn._linear_pointwise(x, packed, None, "none", [], "")

    def in_parts(parts):
        return [model(part, use_cache=False).last_hidden_state for part in rows.chunk(parts)]

    return fastest(partial(in_parts, parts) for parts in (1, 2))


if __name__ == "__main__":
    command, path, *rest = sys.argv[1:]
    with torch.no_grad():
        given = json.loads((Path(path) / "job.json").read_text())
        print(json.dumps({"save": save, "forward": forward}[command](Path(path), given, *rest)))
