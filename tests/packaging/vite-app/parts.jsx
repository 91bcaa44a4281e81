import { CodeBlock, LinkProvider, Navbar, Sidebar, TabItem, Tabs } from '@octavo/theme';
import { createRoot } from 'react-dom/client';
import '@octavo/theme/styles.css';

const OwnLink = (props) => <a data-own-link {...props} />;
const sidebar = [
  { type: 'link', label: 'Start', href: '/start' },
  { type: 'category', label: 'Boats', items: [{ type: 'link', label: 'Skiff', href: '/skiff' }] },
];

createRoot(document.getElementById('root')).render(
  <LinkProvider component={OwnLink}>
    <Navbar title="Harbour" items={[{ label: 'Guide', href: '/guide' }]} />
    <Sidebar items={sidebar} currentPath="/start" />
    <Tabs>
      <TabItem value="oars" label="Oars">
        Row.
      </TabItem>
      <TabItem value="sails" label="Sails">
        <CodeBlock title="hoist.js" language="js" code="hoist(sail);" />
      </TabItem>
    </Tabs>
  </LinkProvider>,
);
