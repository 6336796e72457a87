const PLOT = { left: 48, top: 16, width: 420, height: 220 };
const SIZE = { width: 640, height: 284 };
const COLOURS = ['#0b7a64', '#9a3f8f'];
const KAPPA_TICKS = [0, 0.25, 0.5, 0.75, 1];

/** Kappa at evenly spaced steps, as SVG. Series come in twos: one colour, solid then dashed. */
export function lineChart(
  axis: string,
  steps: (number | string)[],
  series: { label: string; values: number[] }[],
): string {
  const x = (step: number): number =>
    Math.round(PLOT.left + ((step + 0.5) * PLOT.width) / steps.length);
  const y = (kappa: number): number => Math.round(PLOT.top + (1 - kappa) * PLOT.height);
  const right = PLOT.left + PLOT.width;
  const text = (left: number, top: number, anchor: string, words: number | string): string =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${words}</text>`;

  const grid = KAPPA_TICKS.flatMap((kappa) => [
    `<path d="M${PLOT.left} ${y(kappa)}H${right}" stroke="#e3dfd5"/>`,
    text(PLOT.left - 8, y(kappa) + 4, 'end', kappa),
  ]);
  const lines = series.flatMap(({ label, values }, index) => {
    const colour = COLOURS[Math.floor(index / 2)];
    const stroke = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${index % 2 ? '5 3' : 'none'}"`;
    // A step that is not a number, such as `auto`, stands apart from the line.
    const joined = values.filter((_, step) => typeof steps[step] === 'number');
    const legendY = PLOT.top + 12 + 22 * index;
    return [
      `<polyline points="${joined.map((value, step) => `${x(step)},${y(value)}`).join(' ')}" ${stroke}/>`,
      ...values.map(
        (value, step) =>
          `<circle cx="${x(step)}" cy="${y(value)}" r="3" stroke="${colour}" fill="${index % 2 ? '#fff' : colour}"/>`,
      ),
      `<path d="M${right + 20} ${legendY}h24" ${stroke}/>`,
      text(right + 50, legendY + 4, 'start', label),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}" font-family="sans-serif" font-size="12" fill="#22252b">`,
    `<title>Kappa by ${axis}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...grid,
    ...steps.map((step, index) => text(x(index), y(0) + 18, 'middle', step)),
    text(PLOT.left + PLOT.width / 2, y(0) + 38, 'middle', axis),
    ...lines,
    '</svg>\n',
  ].join('\n');
}
