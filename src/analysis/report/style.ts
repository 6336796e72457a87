/** The report's whole style sheet. It uses the reader's own fonts, and prints as it looks. */
export const STYLE = `
body { margin: 0; background: #fff; color: #22252b; font: 17px/1.6 Georgia, serif; }
main { max-width: 680px; margin: 0 auto; padding: 3rem 1rem; overflow-wrap: anywhere; }
h1, h2 { font-weight: 600; line-height: 1.2; }
h2 { margin-top: 2.5rem; font-size: 1.3rem; }
h3, svg, small, .figure-table { font-family: system-ui, sans-serif; }
h3 { font-size: 0.9rem; }
svg { display: block; max-width: 100%; height: auto; margin: 1.5rem 0; break-inside: avoid; }
.figure-table { margin: 1.5rem 0; font-size: 0.8rem; overflow-wrap: normal; }
.figure-table div { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.5rem; border-bottom: 1px solid #e3dfd5; text-align: right; }
td { white-space: nowrap; }
th { font-weight: 500; }
th:first-child { padding-left: 0; text-align: left; }
thead, small, .question, .figure-table p { color: #5c5e63; }
.side-by-side { display: grid; grid-template-columns: 1fr 1fr; gap: 2rem; }
.exchanges { padding: 0; list-style: none; font-size: 0.9rem; }
.exchanges li { display: grid; margin-bottom: 1rem; break-inside: avoid; }
`;
