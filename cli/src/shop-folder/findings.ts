/** Notes one mistake in a file. `field` is empty when it concerns the whole file. */
export type Report = (field: string, message: string) => void;

/** Gathers the mistakes of a folder, so that one run shows them all. */
export class Findings {
  readonly faults: string[] = [];
  readonly warnings: string[] = [];

  faultsIn(file: string): Report {
    return reportTo(this.faults, file);
  }

  warningsIn(file: string): Report {
    return reportTo(this.warnings, file);
  }

  toError(): Error {
    const { faults } = this;
    const heading = faults.length > 1 ? [`The shop's files have ${faults.length} mistakes.`] : [];
    return new Error([...heading, ...faults].join('\n  '));
  }
}

function reportTo(lines: string[], file: string): Report {
  return (field, message) => {
    const line = [file, field, message].filter(Boolean).join(': ');
    if (!lines.includes(line)) lines.push(line);
  };
}
