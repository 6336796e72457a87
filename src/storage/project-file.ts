import { damaged, pack, unpack, type NumberArray } from '../formats/container';
import { PROJECT_VERSION, restoreProject, storedResults, type OpenProject } from './project-schema';

const FORMAT = { kind: 'project', version: PROJECT_VERSION };

/* Typed arrays travel in the container's binary part, each named by its path in the header. */

export function encodeProject({ project, settings }: OpenProject): Uint8Array<ArrayBuffer> {
  const arrays: Record<string, NumberArray> = {};
  const takeArrays = (value: unknown, path: string[]): unknown => {
    if (ArrayBuffer.isView(value)) return void (arrays[path.join('.')] = value as NumberArray);
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, part]) => [key, takeArrays(part, [...path, key])]),
    );
  };
  const stored = { corpus: project.corpus, results: storedResults(project.results), settings };
  return pack(FORMAT, { header: takeArrays(stored, []), arrays });
}

export function decodeProject(bytes: Uint8Array, fileName: string): OpenProject {
  const { header, arrays } = unpack(FORMAT, bytes, fileName);
  for (const [path, array] of Object.entries(arrays)) {
    const keys = path.split('.');
    const owner = keys
      .slice(0, -1)
      .reduce(
        (part, key) => (isRecord(part) && Object.hasOwn(part, key) ? part[key] : null),
        header,
      );
    if (!isRecord(owner)) throw damaged(fileName, `its array "${path}" belongs nowhere`);
    owner[keys[keys.length - 1]] = array;
  }
  return restoreProject(header, fileName);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
