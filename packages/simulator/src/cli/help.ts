// Lays out a long `--help` so that its first screen is enough to get started.
import { Help, type HelpConfiguration } from '@commander-js/extra-typings';

const SECTION_BREAK = '\n\n';

/** The examples come straight after the description, then what can be typed, then the options. */
export function putExamplesFirst(
  command: { configureHelp(configuration: HelpConfiguration): unknown },
  examples: string,
): void {
  command.configureHelp({
    subcommandTerm: (subcommand) => subcommand.name(),
    formatHelp(self, helper) {
      const text = Help.prototype.formatHelp.call(helper, self, helper);
      const [usage, description, ...sections] = text.trimEnd().split(SECTION_BREAK);
      const titled = (title: RegExp): string[] => sections.filter((each) => title.test(each));
      const opening = [...titled(/^(Commands|Arguments):/), ...titled(/^Players:/)];
      const closing = titled(/^Options:/);
      const groups = sections.filter((each) => ![...opening, ...closing].includes(each));
      const ordered = [usage, description, examples.trim(), ...opening, ...groups, ...closing];
      return `${ordered.join(SECTION_BREAK)}\n`;
    },
  });
}
