const SECRET_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL/i;
/** A shorter value would also match ordinary words. */
const MIN_LENGTH = 12;

/** A function that takes the given secrets, and those in the environment, out of a text or of JSON. */
export function redactor(given: readonly string[]): (text: string) => string {
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = '']) =>
    SECRET_NAME.test(name) && !value.startsWith('/') ? value : [],
  );
  const secrets = [...given, ...fromEnvironment].filter(({ length }) => length >= MIN_LENGTH);
  const forms = [...new Set(secrets.flatMap((secret) => [JSON.stringify(secret).slice(1, -1), secret]))].sort(
    (a, b) => b.length - a.length,
  );
  return (text) => forms.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
}
