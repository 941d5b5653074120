import { join } from 'node:path';
import { openDemoOwner } from './demo/demo-owner';
import { sampleBuilds } from './demo/sample-builds';
import { FaultSwitch, requestsPerMinute, type Faults } from './faults';
import { createIdentity, type Identity } from './identity';
import { openInbox } from './mail/inbox';
import { startSmtp } from './mail/smtp';
import { apiPrefix, startPaddle, type PaddleKeys, type PaddleObserver } from './paddle/paddle';
import { createServer } from './server';

export interface SandboxOptions {
  /** 0 takes any free port. */
  port: number;
  /** A folder for the sandbox alone. */
  dataDir: string;
  /** Where webhooks go. Without it, events are only listed. */
  shopUrl?: string | undefined;
  /** The shop's, with which the demo owner is put on its staff. */
  adminToken?: string | undefined;
  smtpPort?: number | undefined;
  observer?: PaddleObserver | undefined;
}

export interface Sandbox {
  url: string;
  /** The script that stands in for Paddle.js and draws the banner. */
  scriptUrl: string;
  smtpUrl: string;
  identity: ReturnType<Identity['settings']>;
  paddle: PaddleKeys & { apiUrl: string };
  /** The billing clock. */
  now(): Date;
  /** How many its Paddle takes at this moment. */
  callsPerMinute: () => number;
  close(): Promise<void>;
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { port, dataDir, shopUrl, adminToken, smtpPort = 0, observer } = options;
  const started: { close(): unknown }[] = [];
  const faults: Faults = { paddle: new FaultSwitch(), mail: new FaultSwitch() };
  let address = '';
  const url = (): string => address;

  async function close(): Promise<void> {
    faults.paddle.set({ mode: 'normal', seconds: 0 });
    faults.mail.set({ mode: 'normal', seconds: 0 });
    for (const part of started.splice(0).reverse()) await part.close();
  }

  try {
    const inbox = openInbox(join(dataDir, 'mail.jsonl'));
    const sendMail = inbox.receive;
    const smtp = await startSmtp(smtpPort, inbox, faults.mail);
    started.push(smtp);
    const identity = createIdentity({ dataDir, url, shopUrl, sendMail });
    const paddle = startPaddle({ dataDir, url, shopUrl, sendMail, observer, fault: faults.paddle });
    started.push(paddle);
    const demoOwner = openDemoOwner(dataDir, adminToken);
    const demo = { demoOwner, addSampleBuilds: sampleBuilds(adminToken) };
    const server = await createServer({ shopUrl, inbox, faults, paddle, identity, ...demo }, url);
    started.push(server);
    address = await server.listen({ port, host: '127.0.0.1' });
    return {
      url: address,
      scriptUrl: `${address}/sandbox.js`,
      smtpUrl: smtp.url,
      identity: identity.settings(),
      paddle: { ...paddle.keys, apiUrl: address + apiPrefix },
      now: paddle.billing.clock.now,
      callsPerMinute: () => (faults.paddle.mode === 'metered' ? requestsPerMinute : 1_000_000),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
