/** The four views of one stored core: each fits, has its own form, and means what the core means. */
import { INDIRECT, MARKS } from '../grammar.ts';
import { VIEWS, WIDTHS } from '../layout.ts';
import { sameNumbers } from '../lists.ts';
import type { AuditRecord, Rows } from '../records.ts';
import { VIEW_NAMES, type ViewName } from '../views.ts';
import { SEGMENTS, widthUsed } from '../widths.ts';
import type { Check } from './targets.ts';
import { latentMeanings, type ReadView, sameStatements } from './texts.ts';

/** The view that a world's words are in. Only its names tell `renamed` from `canonical`. */
function presentationOf(words: readonly string[], canonical: ReadonlySet<string>): ViewName {
  if (words.at(-1) === MARKS.sentence) return 'prose';
  if (words.includes(INDIRECT.node) || words.includes(INDIRECT.alias)) return 'indirect';
  return words.every((word) => canonical.has(word)) ? 'canonical' : 'renamed';
}

export function checkViews(
  rows: Rows,
  { core }: AuditRecord,
  views: readonly ReadView[],
  check: Check,
): void {
  const latent = latentMeanings(core);
  check(6, rows.views.length === VIEWS, 'there are not four views');
  const canonical = new Set(views[0]!.words.world.flat());
  for (const [position, { words }] of views.entries()) {
    const name = VIEW_NAMES[position];
    check(
      11,
      words.world.every((text) => presentationOf(text, canonical) === name),
      `the ${name} view has another form`,
    );
  }
  for (const segment of SEGMENTS) {
    for (const [position, view] of rows.views.entries()) {
      const texts = view[segment];
      check(
        6,
        texts.length === 4 && texts.every(({ length }) => widthUsed(segment, length) <= WIDTHS[segment]),
        `a ${segment} is missing or too wide`,
      );
      check(
        11,
        views[position]!.meanings[segment].every((meaning, text) =>
          sameStatements(meaning, latent[segment][text >> 1]!),
        ),
        `a ${segment} reads as something else`,
      );
      check(
        11,
        !sameNumbers(texts[0]!, texts[1]!) && !sameNumbers(texts[2]!, texts[3]!),
        `a ${segment} has one rendering`,
      );
    }
  }
}
