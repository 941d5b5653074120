import { pathToFileURL } from 'node:url';
import { buyAndSignUp } from '../start/buy-and-sign-up';
import { root, temporaryFolder } from '../support/command';
import { installInto, run, test } from './packed';

test('the package builds itself as it installs from a git URL, and sells', async ({
  page,
  startShop,
}) => {
  test.setTimeout(1_200_000);
  // A repository of the files as they are, whether or not they have been committed.
  const repository = temporaryFolder();
  await run(repository, ['git', 'init', '--bare']);
  const options = ['--git-dir', repository, '--work-tree', root];
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  await run(root, ['git', ...options, 'add', '--all']);
  await run(root, ['git', ...options, ...author, 'commit', '--no-gpg-sign', '-qnm', 'The files']);

  const installed = await installInto(temporaryFolder(), `git+${pathToFileURL(repository)}`);
  await buyAndSignUp(page, await startShop({}, installed));
});
