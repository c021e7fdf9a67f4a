import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

// While `npm install --global GIT_URL` builds a package, it mistakenly links its temporary clone as the
// installation. It then unpacks through that link and deletes the clone, so nothing is left. Putting a
// real folder in the link's place, just before the unpacking, makes the installation last. Dependencies
// that npm had already put there are lost too, which is why package.json bundles them.

const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: stillLinking } = process.env;
const clone = realpathSync('.');
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'sidle');

if (!stillLinking && basename(clone).startsWith('git-clone') && existsSync(installed)) {
  if (lstatSync(installed).isSymbolicLink() && realpathSync(installed) === clone) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
