import { expect, test } from '@jest/globals';
import { createTransport } from 'nodemailer';
import PostalMime from 'postal-mime';
import { sandboxMailFrom } from './sandbox-defaults';

test.each(['Sky, Inc.', 'The "Sky" \\ Co', 'A <b@c.example> (d)', 'Flügel 空: x;'])(
  'mail comes from %s',
  async (name) => {
    const from = sandboxMailFrom({ name, slug: 'sky' });
    const transport = createTransport({ streamTransport: true, buffer: true });
    const { message } = await transport.sendMail({ from, to: 'a@b.example', text: 'Hello' });
    expect((await PostalMime.parse(message)).from).toEqual({ name, address: 'shop@sky.example' });
  },
);
