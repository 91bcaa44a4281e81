import { Head, useSite } from '@octavo/layout';
import { Anatomy } from '../home/anatomy.tsx';
import { Hero } from '../home/hero.tsx';
import { Offer } from '../home/offer.tsx';
import { WaysIn } from '../home/ways-in.tsx';
import '../home/home.css';

export default function Home() {
  return (
    <main className="home">
      <Head description={`${useSite().tagline}, with live examples and type-checked samples.`} />
      <Hero />
      <Anatomy />
      <Offer />
      <WaysIn />
    </main>
  );
}
