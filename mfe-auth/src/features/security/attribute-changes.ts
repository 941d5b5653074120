type Attributes = Partial<Record<string, string>>;

const hasOwnSection = ['email', 'phone_number'];

/** The details that a customer may edit: a name, what sign-up asks for, and what they already have. */
export function editableNames(attributes: Attributes, signUpAttributes: string[]): string[] {
  return [...new Set(['name', ...signUpAttributes, ...Object.keys(attributes)])].filter(
    (name) =>
      !['sub', 'identities', ...hasOwnSection].includes(name) && !name.includes('_verified'),
  );
}

/** What to send Cognito. An attribute that was emptied is deleted. */
export function attributeChanges(
  before: Attributes,
  entered: [name: string, value: string][],
): { updated: Record<string, string>; deleted: string[] } {
  const changed = entered
    .map(([name, value]) => [name, value.trim()] as const)
    .filter(([name, value]) => value !== (before[name] ?? ''));
  return {
    updated: Object.fromEntries(changed.filter(([, value]) => value !== '')),
    deleted: changed.filter(([, value]) => value === '').map(([name]) => name),
  };
}
