import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { takeKeyFromLink } from './api/client.js';
import { queryClient } from './api/queries.js';
import { App } from './shell/app.js';
import './styles/base.css';
import './styles/shell.css';
import './styles/chat.css';
import './styles/inspect.css';

takeKeyFromLink();
window.addEventListener('hashchange', () => takeKeyFromLink() && location.reload());

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
