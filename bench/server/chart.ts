const WIDTH = 640;
const ROW = 26;
const BARS_START = 110;
const LONGEST_BAR = 450;

/** Groups of horizontal bars as SVG, all on one scale. The first bar of each is ours. */
export function barChart(
  groups: [title: string, bars: [label: string, value: number][]][],
): string {
  const most = Math.max(...groups.flatMap(([, bars]) => bars.map(([, value]) => value)));
  const shapes: string[] = [];
  let y = 0;
  for (const [title, bars] of groups) {
    y += ROW + 8;
    shapes.push(`<text x="12" y="${y - 6}" font-weight="bold">${title}</text>`);
    for (const [index, [label, value]] of bars.entries()) {
      const width = Math.round((value / most) * LONGEST_BAR);
      const color = index === 0 ? "#b45309" : "#94a3b8";
      const figure = Math.round(value).toLocaleString("en");
      shapes.push(
        `<text x="12" y="${y + 17}">${label}</text>`,
        `<rect x="${BARS_START}" y="${y + 3}" width="${width}" height="20" fill="${color}"/>`,
        `<text x="${BARS_START + width + 6}" y="${y + 17}">${figure}</text>`,
      );
      y += ROW;
    }
  }
  const size = `width="${WIDTH}" height="${y + 12}"`;
  const font = 'font-family="sans-serif" font-size="13"';
  const root = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>`;
  return [root, `<rect ${size} fill="white"/>`, ...shapes, "</svg>\n"].join("\n");
}
