import {
  parseAircraftType,
  unknownAircraftMessage,
  type AircraftType,
} from '@aerodeck/shared-domain';
import { PageError } from '@aerodeck/shared-domain/contract';
import { useParams } from 'react-router-dom';

export function useAircraftParam(): AircraftType | undefined {
  const { aircraftType: code } = useParams();
  if (code === undefined) return undefined;
  const aircraft = parseAircraftType(code);
  if (!aircraft) throw new PageError(unknownAircraftMessage(code));
  return aircraft;
}
