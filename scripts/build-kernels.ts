/** Compiles the AssemblyScript kernels into public/kernels, and puts TensorFlow.js's beside them. */
import asc from 'assemblyscript/asc';
import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';

const FOLDER = 'public/kernels';
const TENSORFLOW_BINARY = 'tfjs-backend-wasm-simd.wasm';
const MODULES = {
  bilstm: ['src/kernels/wasm/assembly/index.ts'],
  encoder: ['src/kernels/wasm/assembly/encoder/index.ts'],
  dense: ['src/kernels/wasm/assembly/dense.ts'],
  gibbs: ['src/kernels/wasm/assembly/gibbs.ts', '--importMemory'],
};

// Warning 112 is about vectors that cross to JavaScript, and ours cross only between files.
const OPTIONS =
  '-O3 --runtime stub --noAssert --use abort= --enable simd --disableWarning 112'.split(' ');

await mkdir(FOLDER, { recursive: true });
for (const [name, entry] of Object.entries(MODULES)) {
  const { error } = await asc.main([...entry, ...OPTIONS, '--outFile', `${FOLDER}/${name}.wasm`], {
    stderr: process.stderr,
  });
  if (error) throw error;
}
await copyFile(
  createRequire(import.meta.url).resolve(`@tensorflow/tfjs-backend-wasm/dist/${TENSORFLOW_BINARY}`),
  `${FOLDER}/${TENSORFLOW_BINARY}`,
);
