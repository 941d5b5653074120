import type { Choices as Chosen, Option } from '@aerodeck/module-kit/storefront';
import { Choice, Choices, Each } from '@aerodeck/module-kit/ui';
import type { ReactNode } from 'react';

interface OptionsProps {
  legend: string;
  name: Exclude<keyof Chosen, 'addOns' | 'quantity'>;
  options: Option[];
  choose(change: Chosen): void;
}

/** One of a configurator's choices. */
export function Options({ legend, name, options, choose }: OptionsProps): ReactNode {
  return (
    <Choices role="radiogroup" legend={legend}>
      <Each of={options}>
        {({ value, label, explanation, isChosen }) => (
          <Choice
            type="radio"
            name={name}
            value={value}
            checked={isChosen}
            description={explanation}
            aria-label={label}
            aria-description={explanation}
            onChange={() => choose({ [name]: value })}
          >
            {label}
          </Choice>
        )}
      </Each>
    </Choices>
  );
}
