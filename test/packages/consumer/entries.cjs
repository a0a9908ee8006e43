module.exports = {
  forExpress: require('percentguard/express'),
  forKoa: require('percentguard/koa'),
  forFastify: require('percentguard/fastify'),
  forFetch: require('percentguard/fetch'),
  forNode: require('percentguard/node'),
}
