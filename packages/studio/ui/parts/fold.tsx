import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FoldProps {
  summary: ReactNode;
  className?: string;
  /** Until a person opens or closes it. */
  isOpen?: boolean;
  onToggle?(isOpen: boolean): void;
  /** Called only while it is open. */
  children(): ReactNode;
}

export function Fold({ summary, className = '', isOpen: byDefault = false, onToggle, children }: FoldProps) {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? byDefault;
  const toggle = () => {
    setChosen(!isOpen);
    onToggle?.(!isOpen);
  };
  return (
    <div className={`fold ${className}`}>
      <button type="button" className="summary" aria-expanded={isOpen} onClick={toggle}>
        <ChevronRight className="chevron" />
        {summary}
      </button>
      {isOpen && <div className="folded">{children()}</div>}
    </div>
  );
}
