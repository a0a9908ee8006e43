import { explain } from '@percentguard/explain'
import { Command, Option } from 'commander'
import { audit, exitCodeOf } from './audit/audit.js'
import { printAudit, printAuditJson } from './audit/print.js'
import { charsetOption } from './charset.js'
import { CONVERTERS, type ConvertFlags, convert, converterFor } from './convert.js'
import { printExplanation, printExplanationJson } from './explain/print.js'
import { EXIT, Failure } from './io/failure.js'
import { STDIN } from './io/sources.js'
import { shownLines } from './io/terminal.js'
import { probe } from './probe/command.js'
import { hintAtUnusedOptions, loadSettings, type PolicyFlags } from './settings.js'

/** A test keeps this equal to the packages' version. */
const VERSION = '0.5.0'

type Flags = PolicyFlags & { readonly json?: boolean }

const EXAMPLES = {
  explain: [
    "percentguard explain 'https://example.com/a%2520b?to=pat+news@example.com'",
    "percentguard explain --preset strict --json '/@acme%2Fwidgets'",
  ],
  audit: [
    'percentguard audit --config percentguard.json access.log access.log.2.gz',
    'docker logs shop | percentguard audit --json',
  ],
  probe: [
    'percentguard probe http://127.0.0.1:3000/admin/report.pdf',
    "percentguard probe --header 'Cookie: id=guest' --expect 'Payroll' http://127.0.0.1:3000/admin/",
  ],
  encode: ["percentguard encode --as path 'dir/mi archivo.pdf'"],
  decode: ['percentguard decode --as form < values.txt'],
}

const examples = (lines: readonly string[]) =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`

/** After a typo such as `--headr='Cookie: id=1'`, the value must not be printed. */
const withoutValue = (message: string) =>
  message.replace(/(unknown option '(?:--[\w-]*|-.)).*'/s, "$1'")

const collect = (value: string, earlier: string[] = []) => [...earlier, value]

function refuseTerminalInput(what: string): void {
  if (process.stdin.isTTY)
    throw new Failure(`give ${what}, or pipe into standard input. See --help.`)
}

export function createProgram(): Command {
  const program = new Command('percentguard')
    .description(
      'Explain the percent-encoding of a URL, audit access logs, and probe your own site.',
    )
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: (message, write) => write(shownLines(withoutValue(message))) })
    .addHelpText(
      'after',
      `${examples(Object.values(EXAMPLES).map(([first]) => first as string))}\n\nExit code: 0 if nothing is rejected or leaks, 1 if something is or does, 2 for a wrong call or an unreadable file.`,
    )

  const command = (name: keyof typeof EXAMPLES, description: string) =>
    program.command(name).description(description).addHelpText('after', examples(EXAMPLES[name]))
  const withPolicy = (base: Command) =>
    base
      .option('-c, --config <file>', "a JSON file with the adapters' options")
      .option('-p, --preset <name>', 'recommended, strict or canonical')
      .option('--base-path <path>', 'the prefix that a proxy strips')
      .option('--json', 'print JSON')

  withPolicy(command('explain', 'show how a URL decodes, and what the guard makes of it'))
    .argument('<url>', 'a full URL, or a request target such as /a%20b')
    .addOption(charsetOption('how to read escapes that are not UTF-8'))
    .action((url: string, flags: Flags & { readonly charset?: string }) => {
      const result = explain(url, loadSettings(flags), { charset: flags.charset })
      hintAtUnusedOptions(flags)
      process.stdout.write(flags.json ? printExplanationJson(result) : printExplanation(result))
      const fails = result.action === 'reject' || result.noVerdict === 'no-url'
      process.exitCode = fails ? EXIT.rejected : EXIT.ok
    })

  withPolicy(command('audit', 'replay access logs against a policy'))
    .argument('[files...]', 'access logs, HAR files or lists of URLs; .gz too; - or none for stdin')
    .option('--fields <keys>', 'the keys of other JSON: url=http.target,status=http.code')
    .action(async (files: string[], flags: Flags & { readonly fields?: string }) => {
      if (files.length === 0) refuseTerminalInput('the log files')
      const settings = loadSettings(flags)
      const result = await audit(files.length > 0 ? files : [STDIN], settings, flags.fields)
      process.stdout.write(
        flags.json ? printAuditJson(result) : printAudit(result, settings.reportsOnly),
      )
      process.exitCode = exitCodeOf(result)
    })

  command('probe', 'on a site that you run, look for a spelling that gets past a check')
    .argument('<url>', 'something on your own site that exists and is protected')
    .option(
      '-H, --header <header>',
      "send a header, like 'Cookie: id=1'; it may be repeated, and is never printed",
      collect,
    )
    .option(
      '--public <prefix>',
      'a prefix that needs no login, like /docs, to climb out of; it may be repeated',
      collect,
    )
    .option('--expect <text>', 'a text of the protected page, by which to know a leak')
    .option('--timeout <seconds>', 'how long one answer may take', '10')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      '\nExit code: 0 if every spelling was refused, 1 for a leak, 2 if it could not tell.',
    )
    .action(async (url: string, flags: Parameters<typeof probe>[1]) => {
      process.exitCode = await probe(url, flags)
    })

  for (const direction of ['encode', 'decode'] as const) {
    const converting = command(direction, `${direction} text, once`)
      .argument('[text]', 'without it, each line of stdin')
      .addOption(
        new Option('--as <kind>', 'what the text is')
          .choices(Object.keys(CONVERTERS))
          .default('component'),
      )
      .action(async (text: string | undefined, flags: ConvertFlags) => {
        if (text === undefined) refuseTerminalInput('the text')
        process.exitCode = await convert(text, converterFor(direction, flags))
      })
    if (direction === 'decode') converting.addOption(charsetOption('the charset of the escapes'))
  }
  return program
}
