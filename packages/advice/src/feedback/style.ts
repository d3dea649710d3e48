// What a feedback page needs beyond the report's style sheet.

export const FEEDBACK_STYLE = `
header p { margin: 4px 0; }
.verdict { margin-top: 24px; font-size: 19px; line-height: 1.45; }
.trouble { border-color: #c2410c; background: #fdf0e9; }
.tiles { grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 12px; margin: 16px 0; }
.tiles div, .lesson { padding: 12px 16px; border: 1px solid var(--rule); border-radius: 8px; break-inside: avoid; }
.tiles dd { font-size: 24px; font-weight: 650; line-height: 1.3; }
pre {
  margin: 12px 0; padding: 12px 16px; border-radius: 8px; background: #f3f5f7; white-space: pre-wrap;
  font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace;
}
h2 + h3 { margin-top: 16px; }
.bars { margin: 16px 0; padding: 0; list-style: none; }
.bars li { margin: 0 0 14px; break-inside: avoid; }
.bars p { display: flex; justify-content: space-between; gap: 16px; margin: 0; }
.bars p > :last-child:not(:first-child) { flex: none; font-variant-numeric: tabular-nums; }
.bars .caption { font-size: 13px; }
.track { position: relative; height: 14px; margin: 3px 0; border-radius: 3px; background: #f3f5f7; }
.fill { height: 100%; border-radius: 3px; background: #aab6c2; }
.own .fill { background: #4ba3d6; }
.reach { position: absolute; top: 3px; height: 8px; border: solid var(--ink); border-width: 0 1.5px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 1.5px no-repeat; }
.lesson { margin: 12px 0; }
.lesson h4 { margin: 0; font-size: 15px; }
.lesson p { margin: 4px 0; }
.board { display: flex; flex-wrap: wrap; gap: 4px; margin: 8px 0; font: 600 18px/28px ui-monospace, Menlo, Consolas, monospace; }
.board span { width: 20px; height: 30px; border-bottom: 2px solid var(--ink); text-align: center; }
@media screen and (max-width: 600px) { .verdict { font-size: 17px; } }
`;
