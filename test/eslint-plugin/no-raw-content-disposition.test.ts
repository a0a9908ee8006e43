import { inHandler, testRule } from './tester.js'

const IMPORT = "import { contentDisposition } from 'percentguard';"
const setting = (value) => `res.setHeader('Content-Disposition', ${value})`

testRule('no-raw-content-disposition', {
  valid: [
    ...[
      'function pick(a) { switch (a) { case 1: return "a.csv"; default: return "a.json" } } const name = pick(req.query.a)',
      'function pick(a) { if (a) return { name: "a.csv", rows }; return { name: `${Date.now()}.json` } } const { name } = pick(a)',
      'const pick = () => `report-${day}.csv`; const name = pick()',
      'const NAMES = { a: "a.csv", b: "b.csv" }; const name = NAMES[kind]',
      'const { name } = await backups.createBackup()',
      'const name = dayjs().format("YYYY-MM-DD") + ".csv"',
      'const name = `${job.token}.zip`',
      'let name; if (a) name = `${order.id}.csv`; else name = randomUUID()',
    ].map((code) => `${code}; ${setting('"attachment; filename=" + name')}`),
    `function send(name) { ${setting('"attachment; filename=" + name')} } send('a.csv')`,
    setting('"attachment; filename=report.pdf"'),
    setting('contentDisposition(name)'),
    `async (id) => { await orders.load(id); ${setting('`attachment; filename="${id}.csv"`')} }`,
    setting('`${type}; filename="a.pdf"`'),
    setting('`attachment; filename="report-${day}.csv"`'),
    setting('`attachment; filename="${Date.now()}.csv"`'),
    setting("`attachment; filename*=UTF-8''${encodeURIComponent(name)}`"),
    setting('`attachment; filename="${slugify(name)}"`'),
    setting('`form-data; name="file"; filename="${name}"`'),
    `const name = csv ? 'a.csv' : 'a.json'; ${setting('"attachment; filename=" + name')}`,
    'labels.set("Content-Disposition", `attachment; filename=${name}`)',
    `import { EXPORT_NAME } from './names'; ${setting('"attachment; filename=" + EXPORT_NAME')}`,
    `let name = 'a.csv'; if (json) name = 'a.json'; ${setting('"attachment; filename=" + name')}`,
    setting('`attachment; filename="${safeName}"; filename*=UTF-8\'\'${encodedName}`'),
    ...[
      '`${randomUUID()}.${extension}`',
      'uuidv4() + extname(file.name)',
      'randomBytes(16).toString("hex") + ".png"',
      '`${order.id}.pdf`',
      'csv ? `report-${day}.csv` : `report-${day}.json`',
    ].map((made) => `const name = ${made}; ${setting('"attachment; filename=" + name')}`),
    'res.setHeader("X-Note", `filename=${name}`)',
  ],
  invalid: [
    ...[
      'function pick(a) { for (const b of a) return b.name; return "a.csv" } const name = pick(a)',
      'const pick = (a) => ({ name: a.title, type: "csv" }); const { name } = pick(a)',
      'const NAMES = { a: "a.csv", ...more }; const { name } = NAMES',
      'const NAMES = {}; const name = NAMES[kind]',
      'const { name } = await files.find(id)',
    ]
      .map((code) => `${code}; ${setting('"attachment; filename=" + name')}`)
      .map((code) => ({ code })),
    {
      code: `function send(name) { ${setting('"attachment; filename=" + name')} } send('a.csv'); send(file.name)`,
    },
    {
      code: IMPORT + setting('`attachment; filename="${file.name}"`'),
      message:
        '`file.name` goes into Content-Disposition as it is. A name such as `日本.pdf` makes Node throw, and a `"` ends the name early. Use `contentDisposition`.',
      suggestion: IMPORT + setting('contentDisposition(file.name)'),
    },
    {
      code: IMPORT + setting('"inline; filename=" + name'),
      suggestion: IMPORT + setting('contentDisposition(name, { inline: true })'),
    },
    { code: IMPORT + setting('`attachment; filename="${name}.pdf"`'), suggestion: null },
    {
      code: `${IMPORT} const header = 'attachment; filename=' + name; ${setting('header')}`,
      suggestion: null,
    },
    { code: inHandler(setting('`attachment; filename="report-${req.query.day}.csv"`')) },
    { code: setting('"attachment; filename=" + unsafeName') },
    { code: inHandler(setting('`attachment; filename="${req.params.id}.csv"`')) },
    { code: setting('`attachment; filename="${randomUUID()}-${file.name}"`') },
    {
      code: `const name = csv ? title + '.csv' : 'a'; ${setting('"attachment; filename=" + name')}`,
    },
    { code: `let name = 'a.csv'; name = file.name; ${setting('"attachment; filename=" + name')}` },
    {
      code: `async (name) => { const data = await readFile(name); if (!data) return; ${setting('"attachment; filename=" + name')} }`,
    },
    { code: 'ctx.set("content-disposition", `attachment; filename=${basename(path)}`)' },
    { code: 'res.writeHead(200, { "Content-Disposition": `attachment; filename="${name}"` })' },
    { code: 'headers["content-disposition"] = `attachment; filename="${name}"`' },
  ],
  typescript: { invalid: [{ code: setting('`attachment; filename="${name!}"` as string') }] },
})
