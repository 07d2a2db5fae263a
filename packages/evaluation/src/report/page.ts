/** The frame of every report: one file, with no script and nothing fetched. */
import type { Gate, GateValue } from '../gates.ts';
import { type Content, formatNumber, Html, html, section, table } from './html.ts';

export interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly deviations: readonly string[];
  readonly verdict: readonly string[];
  readonly body: Content;
  readonly gates: readonly Gate[];
  readonly seconds: Readonly<Record<string, number>>;
}

const STYLE = new Html(`<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; background: #fff; max-width: 960px; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0; line-height: 1.2 }
h2 { margin-top: 2rem; border-bottom: 1px solid #d8dee6 }
header p { color: #566273; overflow-wrap: anywhere }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; margin: .5rem 0 }
th, td { text-align: left; padding: .2rem .7rem; border-bottom: 1px solid #e6eaf0 }
th { background: #f3f5f8 }
figure { margin: 0 }
figure h3 { margin: 0; font-size: 13px; text-align: center }
.row { display: flex; flex-wrap: wrap; gap: 8px }
svg { font-size: 12px }
summary { cursor: pointer; margin: .4rem 0 }
.passed { color: #14702e }
.failed { color: #b3261e; font-weight: bold }
</style>`);

function gateRow({ id, description, passed, value, threshold, reason }: Gate): Content[] {
  const shown = (content: GateValue): string =>
    typeof content === 'number' ? formatNumber(content) : String(content ?? '–');
  const word = passed ? 'passed' : 'failed';
  const outcome = passed === null ? `not judged: ${reason}` : html`<span class="${word}">${word}</span>`;
  return [id, description, shown(value), shown(threshold), outcome];
}

function list(items: readonly string[]): Html {
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function renderPage({ title, subtitle, deviations, verdict, body, gates, seconds }: Page): string {
  const sections = [
    section('Deviations from the protocol', list(deviations.length > 0 ? deviations : ['None.'])),
    section('Verdict', list(verdict)),
    body,
    section('Gates', table(['Gate', 'Checks', 'Value', 'Threshold', 'Outcome'], gates.map(gateRow))),
    section('Seconds by stage', table(Object.keys(seconds), [Object.values(seconds)])),
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
<title>${title}</title>
${STYLE}
</head>
<body>
<header><h1>${title}</h1><p>${subtitle}</p></header>
${sections}
</body>
</html>`.markup;
}
