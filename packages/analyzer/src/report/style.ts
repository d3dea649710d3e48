// The report's style sheet, for a wide screen, a phone and paper.

export const STYLE = `
:root { color-scheme: light; --ink: #1c2530; --soft: #55626f; --rule: #dde2e7; --accent: #0072b2; }
* { box-sizing: border-box; }
body {
  max-width: 768px; margin: 0 auto; padding: 40px 24px 64px; color: var(--ink); background: #fff;
  font: 16px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 30px; line-height: 1.2; }
h2 { margin: 48px 0 12px; padding-bottom: 6px; border-bottom: 2px solid var(--ink); font-size: 22px; line-height: 1.3; }
h3 { margin: 40px 0 4px; font-size: 18px; }
p { margin: 8px 0; }
header p, .lead, .caption, footer { color: var(--soft); }
.lead { margin: 0 0 12px; }
.caption, footer { font-size: 14px; }
footer { margin-top: 48px; padding-top: 12px; border-top: 1px solid var(--rule); }
.verdict, .note { padding: 12px 16px; border-left: 4px solid var(--accent); background: #eef5fa; }
h2 + .verdict { margin-top: 16px; font-size: 19px; line-height: 1.45; }
.note { border-color: #e69f00; background: #fdf6e7; font-size: 15px; }

.plot { display: block; width: 100%; height: auto; overflow: visible; font: inherit; font-size: 12px; }
.plot text { white-space: pre; font-variant-numeric: tabular-nums; }
.narrow { display: none; max-width: 440px; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 0 0 8px; padding: 0; list-style: none; font-size: 14px; }
.legend svg { margin-right: 6px; vertical-align: middle; }

.table { margin: 12px 0 8px; overflow-x: auto; }
table { min-width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 8px; border-bottom: 1px solid var(--rule); text-align: right; overflow-wrap: normal; }
td { white-space: nowrap; }
th { color: var(--soft); border-bottom-color: var(--soft); font-weight: 600; vertical-align: bottom; }
.name { min-width: 7.5em; text-align: left; white-space: normal; overflow-wrap: anywhere; }
th:first-child, td:first-child { padding-left: 0; text-align: left; }
th:last-child, td:last-child { padding-right: 0; }
summary { width: fit-content; padding: 6px 0; color: var(--accent); font-size: 14px; cursor: pointer; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 20px; margin: 8px 0; font-size: 14px; }
dt { color: var(--soft); }
dd { margin: 0; }
.games { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 0 32px; }
.game h4 { margin: 12px 0 0; font-size: 14px; }
.game table { font-size: 13px; }
.game th, .game td { padding-block: 2px; }
.game .name { min-width: 0; }
.game td:nth-last-child(2) { font-family: ui-monospace, monospace; letter-spacing: 2px; white-space: nowrap; }
nav ul { margin: 16px 0 0; padding-left: 20px; }
a { color: var(--accent); }
.run h3 { margin-top: 20px; font-size: 16px; }

@media screen and (max-width: 600px) {
  body { padding: 24px 16px 48px; }
  h1 { font-size: 25px; }
  h2 + .verdict { font-size: 17px; }
  table { font-size: 13px; }
  th, td { padding: 5px; }
  table:not(.many) td { white-space: normal; }
  .wide { display: none; }
  .narrow { display: block; }
  /* A shadow on the side where a wide table has more to scroll to. */
  .table {
    background: linear-gradient(to left, #fff 50%, #fff0) right / 32px 100% no-repeat local,
      linear-gradient(to left, #0003, #0000) right / 10px 100% no-repeat scroll;
  }
}

@page { margin: 16mm; }
@media print {
  body { max-width: none; padding: 0; font-size: 13px; print-color-adjust: exact; }
  h2, h3 { margin-top: 22px; break-after: avoid; }
  .lead, .caption { font-size: 12px; }
  .figure, .verdict, .note, .run, .game, tr { break-inside: avoid; }
  .table { overflow: visible; }
  table, dl { font-size: 11px; }
  th, td { padding: 2px 5px; }
  th { overflow-wrap: anywhere; }
  .many { font-size: 9.5px; }
  .many th, .many td { padding-inline: 3px; }
  .caption, footer { break-before: avoid; }
  footer { margin-top: 16px; font-size: 11px; }
  summary, nav { display: none; }
  details::details-content { content-visibility: visible; }
}
`;
