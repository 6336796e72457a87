import mammoth from 'mammoth';
import { paragraphsOfHtml } from './html';
import { type OfficeFile, storedArchive } from './office';
import { documentReading, type Reading } from './reader';

const NOTE_LINK = /<a href="#(?:foot|end)note-[^<>]*>(?:\[\d+\]|↑)<\/a>/g;

/** The body with tracked changes accepted, then footnotes and endnotes. Not comments or headers. */
export async function readDocx(file: OfficeFile): Promise<Reading> {
  const archive = storedArchive(file.parts);
  // Mammoth's browser build reads one key and its Node build the other.
  const input = { arrayBuffer: archive, buffer: archive };
  // Its plain-text mode loses soft line breaks, and so joins words.
  const { value } = await mammoth.convertToHtml(input, {
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  });
  return documentReading(paragraphsOfHtml(value.replace(NOTE_LINK, '')));
}
