import { LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="state">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="state" role="status" aria-label="Loading">
      <LoaderCircle className="spin" />
    </div>
  );
}

export function Problem({ error }: { error: Error | null | undefined }) {
  return (
    error && (
      <p className="problem" role="alert">
        <TriangleAlert /> {error.message}
      </p>
    )
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/** Shows a query's data once there is some, and keeps showing it if a later reading fails. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children(data: Data): ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <Empty icon={TriangleAlert} title="This could not be loaded">
      <p role="alert">{query.error.message}</p>
      <button type="button" onClick={() => query.refetch()}>
        Try again
      </button>
    </Empty>
  );
}
