module.exports = {
  forExpress: require('percentguard/express'),
  forKoa: require('percentguard/koa'),
  forFastify: require('percentguard/fastify'),
  forNode: require('percentguard/node'),
}
