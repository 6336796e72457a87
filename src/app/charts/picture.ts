const SVG = 'http://www.w3.org/2000/svg';
const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'opacity'];
const PADDING = 12;
const LEGEND_LINE = 18;
const PNG_SCALE = 3;

function element(name: string, attributes: Record<string, string | number>): SVGElement {
  const node = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  return node;
}

/** A copy that needs no style sheet: every colour is written out as it is shown now. */
function standaloneCopy(svg: Element, x: number, y: number): Element {
  const copy = svg.cloneNode(true) as Element;
  const originals = [svg, ...svg.querySelectorAll('*')];
  [copy, ...copy.querySelectorAll('*')].forEach((node, index) => {
    const style = getComputedStyle(originals[index]);
    for (const name of [...PAINT, 'font-size'])
      node.setAttribute(name, style.getPropertyValue(name));
    node.removeAttribute('class');
    node.removeAttribute('style');
  });
  copy.setAttribute('x', String(x));
  copy.setAttribute('y', String(y));
  return copy;
}

/** The chart inside a `Figure`, with its legend, as the text of an SVG file. */
export function figureToSvg(figure: Element): string {
  const chart = figure.querySelector('.plot svg');
  if (!chart) throw new Error('The chart has not been drawn yet. Try again in a moment.');
  const entries = [...figure.querySelectorAll('.legend li')];
  const size = chart.getBoundingClientRect();
  const root = element('svg', {
    width: Math.ceil(size.width + 2 * PADDING),
    height: Math.ceil(size.height + 2 * PADDING + entries.length * LEGEND_LINE),
    'font-family': 'Inter, Helvetica, Arial, sans-serif',
  });
  const { backgroundColor, color } = getComputedStyle(document.body);
  root.append(
    element('rect', { width: '100%', height: '100%', fill: backgroundColor }),
    standaloneCopy(chart, PADDING, PADDING),
  );
  entries.forEach((entry, index) => {
    const top = size.height + PADDING + index * LEGEND_LINE + 6;
    const label = element('text', { x: PADDING + 26, y: top + 9, fill: color, 'font-size': 12 });
    label.textContent = entry.textContent;
    root.append(standaloneCopy(entry.children[0], PADDING, top), label);
  });
  return new XMLSerializer().serializeToString(root);
}

export async function figureToPng(figure: Element): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(figureToSvg(figure))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
