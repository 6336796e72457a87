/* The least XML that makes a workbook of one sheet. */

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const FIRST_CUSTOM_FORMAT = 164;

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** Style 0 is "General", and styles 1 to this show that many decimals. */
const MOST_DECIMALS = 14;
/** Excel's "Text", under which "=1+1" and "007" stay as they are even when edited. */
export const TEXT_STYLE = MOST_DECIMALS + 1;

const decimalFormats = Array.from({ length: MOST_DECIMALS }, (_, index) => ({
  id: FIRST_CUSTOM_FORMAT + index,
  code: `0.${'0'.repeat(index + 1)}`,
}));
const formats = decimalFormats.map(
  ({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`,
);
const styles = [0, ...decimalFormats.map(({ id }) => id), 49].map(
  (id) => `<xf numFmtId="${id}" xfId="0" applyNumberFormat="1"/>`,
);

function relationships(targets: Record<string, string>): string {
  const links = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    ${links.join('')}
  </Relationships>`;
}

export const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels"
      ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${MEDIA}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${MEDIA}.styles+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MEDIA}.worksheet+xml"/>
  </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({
    worksheet: 'worksheets/sheet1.xml',
    styles: 'styles.xml',
  }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="Particulars" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <numFmts count="${formats.length}">${formats.join('')}</numFmts>
    <fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf numFmtId="0"/></cellStyleXfs>
    <cellXfs count="${styles.length}">${styles.join('')}</cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};

export const SHEET_PATH = 'xl/worksheets/sheet1.xml';
export const SHEET_START = `<worksheet ${MAIN}>
  <sheetViews><sheetView workbookViewId="0">
    <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
  </sheetView></sheetViews>
  <sheetData>`;
export const SHEET_END = '</sheetData></worksheet>';
