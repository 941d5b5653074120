import { defaultFormFieldOptions, isAuthFieldsWithDefaults } from '@aws-amplify/ui';

export interface AttributeField {
  label: string;
  type: string;
  autocomplete?: string;
}

/** The standard attributes that Amplify has no field for. */
const otherFields = new Map<string, AttributeField>([
  ['address', { label: 'Address', type: 'text', autocomplete: 'street-address' }],
  ['gender', { label: 'Gender', type: 'text', autocomplete: 'sex' }],
  ['locale', { label: 'Language', type: 'text', autocomplete: 'language' }],
  ['picture', { label: 'Picture', type: 'url', autocomplete: 'photo' }],
  ['updated_at', { label: 'Last Updated', type: 'number' }],
  ['zoneinfo', { label: 'Time Zone', type: 'text' }],
]);

/** How to ask for an attribute. `custom:flight_school` is labelled "Flight school". */
export function attributeField(name: string): AttributeField {
  if (isAuthFieldsWithDefaults(name)) {
    const { label = name, type = 'text', autocomplete } = defaultFormFieldOptions[name];
    // Amplify gives the nickname the hint of a phone number.
    return { label, type, autocomplete: name === 'nickname' ? 'nickname' : autocomplete };
  }
  const words = name.replace(/^custom:/, '').replaceAll('_', ' ');
  return (
    otherFields.get(name) ?? { label: words.charAt(0).toUpperCase() + words.slice(1), type: 'text' }
  );
}
