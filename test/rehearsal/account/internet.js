// Loaded into each function. Every HTTPS request goes to loopback, with no look-up and no TLS: DynamoDB's to the
// table's stand-in, and all others to one receiver.
import { Agent } from 'node:https';
import { connect } from 'node:net';

const { AWS_REGION, TABLE_PORT, INTERNET_PORT } = process.env;

Agent.prototype.createConnection = ({ host }) =>
  connect(Number(host === `dynamodb.${AWS_REGION}.amazonaws.com` ? TABLE_PORT : INTERNET_PORT), '127.0.0.1');
