import { KeyRound } from 'lucide-react';
import { saveKey } from '../api/client.js';
import { Empty } from '../parts/states.js';

export function SignIn() {
  const signIn = (form: FormData) => {
    saveKey(String(form.get('key')).trim());
    location.reload();
  };
  return (
    <Empty icon={KeyRound} title="This server needs a key">
      <p>Open the link that the studio printed when it started, or give one of the server's API keys.</p>
      <form action={signIn} className="row">
        <input name="key" type="password" aria-label="Key" autoComplete="off" pattern="\s*[!-~]+\s*" required />
        <button type="submit" className="primary">
          Sign in
        </button>
      </form>
    </Empty>
  );
}
