interface Word {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

const WIDEST_LINE = 400;

function linesOf(words: Word[]): Word[][] {
  const lines: Word[][] = [];
  for (const word of words.toSorted((one, other) => one.y - other.y)) {
    const line = lines.at(-1);
    if (line?.[0] && word.y - line[0].y < Math.min(word.height, line[0].height) / 2) line.push(word);
    else lines.push([word]);
  }
  return lines.map((line) => line.sort((one, other) => one.x - other.x));
}

/** A PDF has no tables, only positions. Words after a wide gap are set under each other, so that columns stay columns. */
function layOut(words: Word[]): string {
  const letters = words.reduce((sum, { text }) => sum + text.length, 0);
  const letterWidth = words.reduce((sum, { width }) => sum + width, 0) / letters || 1;
  const left = words.reduce((least, { x }) => Math.min(least, x), Infinity);
  const print = (line: Word[]): string => {
    let [printed, end] = ["", left];
    for (const { text, x, width, height } of line) {
      const column = Math.min(Math.round((x - left) / letterWidth), WIDEST_LINE);
      if (x - end > height * 0.8) printed = printed.padEnd(Math.max(column, printed.length + 2));
      else if (printed && x - end > height * 0.15) printed += " ";
      printed += text;
      end = x + width;
    }
    return printed;
  };
  return linesOf(words).map(print).join("\n");
}

/** The text of each page. It is empty for a page that is only a picture. */
export async function* pdfPages(data: Uint8Array): AsyncGenerator<string> {
  const { getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(data), { isEvalSupported: false, verbosity: 0 });
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: 1 });
      const words = (await page.getTextContent()).items.flatMap((item): Word[] => {
        if (!("str" in item) || item.str.trim() === "") return [];
        const [x = 0, y = 0] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
        return [{ text: item.str, x, y, width: item.width, height: item.height || 1 }];
      });
      yield layOut(words);
      page.cleanup();
    }
  } finally {
    await pdf.destroy();
  }
}
