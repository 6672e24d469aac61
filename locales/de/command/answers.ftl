### Was der Befehl über ein Rätsel sagt.
