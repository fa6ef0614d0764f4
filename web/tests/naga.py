"""Compiles each WGSL file with wgpu, which is Firefox's WebGPU, and prints how many it took."""

import sys
from pathlib import Path

import wgpu

device = wgpu.gpu.request_adapter_sync().request_device_sync()
for name in sys.argv[1:]:
    module = device.create_shader_module(label=name, code=Path(name).read_text())
    device.create_compute_pipeline(layout="auto", compute={"module": module, "entry_point": "main"})
print(len(sys.argv) - 1)
