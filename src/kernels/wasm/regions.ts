/** A kernel with a memory of its own, which exports the address of each region as a global. */
export type Regions<Name extends string> = Record<Name, { value: number }> & {
  memory: WebAssembly.Memory;
};

/** From a region's start on. Valid until the kernel next lays out its memory. */
export function floatsAt<Name extends string>(
  module: Regions<NoInfer<Name>>,
  region: Name,
): Float32Array {
  return new Float32Array(module.memory.buffer, module[region].value);
}

export function integersAt<Name extends string>(
  module: Regions<NoInfer<Name>>,
  region: Name,
): Int32Array {
  return new Int32Array(module.memory.buffer, module[region].value);
}
