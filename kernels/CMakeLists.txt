add_library(golad_kernels INTERFACE)
golad_layer(golad_kernels INTERFACE)
