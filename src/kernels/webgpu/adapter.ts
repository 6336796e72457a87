/** What WebGPU would run on. A software adapter is correct, and far slower than WebAssembly. */
export async function probeAdapter(): Promise<'hardware' | 'software' | 'none'> {
  const gpu = typeof navigator === 'undefined' ? undefined : (navigator.gpu as GPU | undefined);
  const adapter = await gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) return 'none';
  const { info } = adapter as { info?: { isFallbackAdapter?: boolean; architecture?: string } };
  return info?.isFallbackAdapter || info?.architecture === 'swiftshader' ? 'software' : 'hardware';
}
