import { unzipSync, type Unzipped, zipSync } from 'fflate';
import { InputError, messageOf } from '../../errors';
import { inMegabytes, LIMITS } from '../limits';

export interface OfficeFile {
  format: 'xlsx' | 'docx';
  /** Its XML, by path. Pictures are never unpacked. */
  parts: Unzipped;
}

/** Tells a workbook from a document, and unpacks it if it is within the limits. */
export function unpackOffice(name: string, bytes: Uint8Array): OfficeFile {
  const isXml = (path: string): boolean => /\.(?:xml|rels)$/i.test(path);
  const paths: string[] = [];
  let size = 0;
  const unzip = (filter: (path: string, size: number) => boolean): Unzipped => {
    try {
      return unzipSync(bytes, {
        filter: (entry) => filter(entry.name, Math.max(entry.originalSize, entry.size)),
      });
    } catch (error) {
      throw new InputError(`${name} is damaged or cut short (${messageOf(error)}).`);
    }
  };
  unzip((path, partSize) => {
    paths.push(path);
    if (isXml(path)) size += partSize;
    return false;
  });

  const has = (folder: string): boolean => paths.some((path) => path.startsWith(folder));
  if (!has('xl/') && !has('word/')) {
    throw new InputError(
      `${name} is a ZIP archive, but neither XLSX nor DOCX. Unpack it, or save it as one of them.`,
    );
  }
  const format = has('word/') ? 'docx' : 'xlsx';
  const limit = format === 'xlsx' ? LIMITS.unpackedWorkbookBytes : LIMITS.unpackedDocumentBytes;
  if (size > limit) {
    throw new InputError(
      `${name} unpacks to ${inMegabytes(size)}, over the limit of ${inMegabytes(limit)}. ` +
        `Split it, or save it as ${format === 'xlsx' ? 'CSV' : 'plain text'}.`,
    );
  }
  // No part grows past the size that it declared, so a false size cannot get around the limit.
  return { format, parts: unzip(isXml) };
}

/**
 * The parts as an archive with no compression, for a parser. With nothing left to inflate, it
 * cannot exceed the limits, and starts no `blob:` worker, which a strict security policy forbids.
 */
export function storedArchive(parts: Unzipped): ArrayBuffer {
  return zipSync(parts, { level: 0 }).buffer;
}
