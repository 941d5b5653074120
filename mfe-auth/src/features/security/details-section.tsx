import { TextField } from '@aerodeck/module-kit/ui';
import { deleteUserAttributes, updateUserAttributes } from 'aws-amplify/auth';
import type { ReactNode } from 'react';
import { attributeField } from '../sign-in/attribute-field';
import type { AccountProps } from './account';
import { attributeChanges, editableNames } from './attribute-changes';
import { Form } from './form';
import { Section } from './section';
import { useAction } from './use-action';

export function DetailsSection({
  account: { attributes },
  reload,
  required,
}: AccountProps & { required: string[] }): ReactNode {
  const action = useAction();
  const names = editableNames(attributes, required);

  async function save(value: (name: string) => string): Promise<string> {
    const { updated, deleted } = attributeChanges(
      attributes,
      names.map((name) => [name, value(name)]),
    );
    if (Object.keys(updated).length > 0) await updateUserAttributes({ userAttributes: updated });
    const [first, ...others] = deleted;
    if (first) await deleteUserAttributes({ userAttributeKeys: [first, ...others] });
    await reload();
    return 'Your details are saved.';
  }

  return (
    <Section
      title="Your details"
      description="These are kept with your sign-in. They do not appear on invoices."
    >
      <Form action={action} submitLabel="Save details" onSubmit={save}>
        {names.map((name) => {
          const { label, type, autocomplete } = attributeField(name);
          return (
            <TextField
              key={name}
              name={name}
              label={label}
              type={type}
              autoComplete={autocomplete}
              defaultValue={attributes[name]}
              required={required.includes(name)}
              maxLength={2048}
            />
          );
        })}
      </Form>
    </Section>
  );
}
