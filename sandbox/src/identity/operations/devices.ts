import { z } from 'zod';
import { toAttributeList } from '../attributes';
import { CognitoError, invalidParameter } from '../cognito-error';
import { toSeconds } from '../tokens';
import type { Device, User } from '../user';
import { userOperation } from './operation';

const base64AsHex = z
  .base64()
  .min(4)
  .max(1024)
  .transform((text) => Buffer.from(text, 'base64').toString('hex'));

export function deviceGroupKey(user: User): string {
  return `-${user.sub.slice(0, 8)}`;
}

export function findDevice(user: User, key: string): Device {
  const device = user.devices.find((one) => one.key === key);
  if (!device) throw new CognitoError('ResourceNotFoundException', 'Device does not exist.');
  return device;
}

export const ConfirmDevice = userOperation(
  {
    DeviceKey: z.string(),
    DeviceName: z.string().max(1024).default(''),
    DeviceSecretVerifierConfig: z.object({ Salt: base64AsHex, PasswordVerifier: base64AsHex }),
  },
  (user, { DeviceKey, DeviceName, DeviceSecretVerifierConfig: secret }) => {
    const issued = user.sessions.some(({ deviceKey }) => deviceKey === DeviceKey);
    if (!issued || user.devices.some(({ key }) => key === DeviceKey)) {
      throw invalidParameter('Invalid device key given.');
    }
    user.devices.push({
      key: DeviceKey,
      name: DeviceName,
      credential: { salt: secret.Salt, verifier: secret.PasswordVerifier },
      remembered: false,
      createdAt: Date.now(),
      lastUsedAt: Date.now(),
    });
    return { UserConfirmationNecessary: true };
  },
);

export const ListDevices = userOperation(
  { Limit: z.int().min(0).max(60).default(60) },
  (user, { Limit }) => ({
    Devices: user.devices.slice(0, Limit).map((device) => ({
      DeviceKey: device.key,
      DeviceCreateDate: toSeconds(device.createdAt),
      DeviceLastAuthenticatedDate: toSeconds(device.lastUsedAt),
      DeviceAttributes: toAttributeList({
        device_status: 'valid',
        device_name: device.name,
        'dev:device_remembered_status': device.remembered ? 'remembered' : 'not_remembered',
      }),
    })),
  }),
);

export const UpdateDeviceStatus = userOperation(
  { DeviceKey: z.string(), DeviceRememberedStatus: z.enum(['remembered', 'not_remembered']) },
  (user, { DeviceKey, DeviceRememberedStatus }) => {
    findDevice(user, DeviceKey).remembered = DeviceRememberedStatus === 'remembered';
  },
);

export const ForgetDevice = userOperation({ DeviceKey: z.string() }, (user, { DeviceKey }) => {
  user.devices.splice(user.devices.indexOf(findDevice(user, DeviceKey)), 1);
});
