import {
  parseAircraftType,
  unknownAircraftMessage,
  type AircraftType,
} from '@aerodeck/module-kit/domain';
import { PageError } from '@aerodeck/module-kit';
import { useParams } from 'react-router-dom';

export function useAircraftParam(): AircraftType | undefined {
  const { aircraftType: code } = useParams();
  if (code === undefined) return undefined;
  const aircraft = parseAircraftType(code);
  if (!aircraft) throw new PageError(unknownAircraftMessage(code));
  return aircraft;
}
