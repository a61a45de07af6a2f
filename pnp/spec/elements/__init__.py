"""Elements: what a layout puts on a face. Each type is declared by one module in `types`."""
